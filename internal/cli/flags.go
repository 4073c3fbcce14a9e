package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/weld/internal/workspace"
)

// targetFlags adds the flags that say what a bundle is made for.
func (a *app) targetFlags(cmd *cobra.Command, o *workspace.Overrides) {
	cmd.Flags().StringSliceVar(&o.KeepImports, "keep-import", nil, "leave packages under `PREFIX` as imports, for a judge that has them")
	a.settingFlag(cmd, o, "judge", "judge", "bundle for the judge `NAME`; see weld judges")
	a.settingFlag(cmd, o, "go", "go", "bundle for Go `VERSION`, 1.12 or later")
	a.settingFlag(cmd, o, "max-size", "source_limit", "refuse a bundle of more than `BYTES`; 0 for no limit")
	a.settingFlag(cmd, o, "tags", "tags", "comma-separated `LIST` of build tags")
	a.settingFlag(cmd, o, "specialize", "specialize", "`WHEN` to copy generic code for each type: auto, always or never")
	a.settingFlag(cmd, o, "minify", "minify", "drop comments and spacing, and shorten names")
	minify := cmd.Flags().Lookup("minify")
	minify.NoOptDefVal, minify.Value.(*setting).kind = "true", "bool"

	_ = cmd.RegisterFlagCompletionFunc("judge", a.completeJudges)
	_ = cmd.RegisterFlagCompletionFunc("specialize", cobra.FixedCompletions([]string{"auto", "always", "never"}, cobra.ShellCompDirectiveNoFileComp))
}

// settingFlag adds a flag that overrides a key of problem.toml and takes the
// same values. A word of usage in back quotes names the value in the help.
func (a *app) settingFlag(cmd *cobra.Command, o *workspace.Overrides, name, key, usage string) {
	cmd.Flags().Var(&setting{overrides: o, key: key, cwd: a.cwd, kind: "string"}, name, usage)
}

// A setting is the value of a flag made by settingFlag.
type setting struct {
	overrides      *workspace.Overrides
	key, cwd, kind string
}

func (s *setting) Set(text string) error { return s.overrides.Set(s.key, text, s.cwd) }
func (s *setting) String() string        { return "" }
func (s *setting) Type() string          { return s.kind }

// needs accepts from one to most arguments, and says what is missing.
func needs(what string, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || args[0] == "" {
			return usagef("%s needs %s", cmd.Name(), what)
		}
		return cobra.MaximumNArgs(most)(cmd, args)
	}
}

// problem resolves an optional first argument, PROBLEM, and reads its settings.
func (a *app) problem(args []string, o workspace.Overrides) (*workspace.Problem, *workspace.Settings, error) {
	name := ""
	if len(args) > 0 {
		name = args[0]
	}
	p, err := workspace.Resolve(a.cwd, name)
	if err != nil {
		return nil, nil, err
	}
	settings, err := p.Settings(o)
	return p, settings, err
}

var errNoProblems = errors.New("there are no problems")

// problems resolves any number of PROBLEM arguments, or lists the workspace's.
func (a *app) problems(args []string, all bool) ([]*workspace.Problem, error) {
	if !all {
		return workspace.ResolveAll(a.cwd, args)
	}
	w, err := workspace.Find(a.cwd)
	if err != nil {
		return nil, err
	}
	problems, err := w.Problems()
	if err == nil && len(problems) == 0 {
		err = fmt.Errorf("%w in %s; make one with weld new NAME", errNoProblems, filepath.Join(w.Root, workspace.ProblemsDir))
	}
	return problems, err
}
