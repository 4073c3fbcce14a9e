package cli

import (
	"bytes"
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"example.com/weld/bundler"
	"example.com/weld/internal/workspace"
)

// maxTraceSize is the size in bytes of the longest message that is traced.
const maxTraceSize = 4 << 20

func (a *app) traceCommand() *cobra.Command {
	var overrides workspace.Overrides
	cmd := &cobra.Command{
		Use:   "trace [PROBLEM]",
		Short: "Turn a judge's compile error or panic into your own files and lines",
		Long: `Read a judge's compile error or stack trace on the standard input, and print it with
the source's own files, lines and names. weld bundles again to find them, so give
it the flags that the submission was bundled with, and trace before you edit.`,
		Example: `  weld trace abc096/a
  weld trace abc096/a --judge spoj < error.txt`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, settings, err := a.problem(args, overrides)
			if err != nil {
				return err
			}
			return a.trace(cmd.Context(), p, settings)
		},
	}
	a.targetFlags(cmd, &overrides)
	return cmd
}

func (a *app) trace(ctx context.Context, p *workspace.Problem, settings *workspace.Settings) error {
	bundle, err := bundler.Bundle(ctx, settings.Bundle)
	if err != nil {
		return err
	}
	message, err := a.paste(ctx, "Paste the judge's message, then press %s:")
	if err != nil {
		return err
	}
	if len(message) > maxTraceSize {
		return errors.New("the message is over 4 MB; its first screen is enough")
	}
	traced := a.tracer(bundle).Rewrite(string(message))
	a.printf("%s", traced.Text)
	const advice = "give weld trace the source and the flags that made the submission"
	written, err := os.ReadFile(p.BundlePath())
	switch {
	case traced.Positions == 0:
		a.notef("weld: the message names no line of the bundle")
	case traced.Traced == 0 && traced.Stale:
		return errors.New("the message does not fit the present bundle; " + advice)
	case traced.Traced == 0:
		return errors.New("the message is about code that weld itself wrote")
	case traced.Stale:
		a.notef("weld: warning: the message does not fit the present bundle, so these positions are likely wrong; %s", advice)
	case err == nil && !bytes.Equal(written, bundle.Source):
		a.notef("weld: warning: %s is not the present bundle; if you submitted that file, %s", a.relative(p.BundlePath()), advice)
	}
	return nil
}
