package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/weld/internal/scaffold"
	"example.com/weld/internal/workspace"
)

func (a *app) newCommand() *cobra.Command {
	var spec scaffold.Spec
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Make a problem",
		Long: `Make problems/NAME from a template: plain, multi (many test cases), interactive,
file (file I/O), or any folder that you add to templates/problem/. An existing
problem is never overwritten.`,
		Example: `  weld new abc096/a
  weld new round/b --template multi --judge codeforces`,
		Args:              needs("NAME, such as abc096/a", 1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.newProblem(args[0], spec)
		},
	}
	cmd.Flags().StringVar(&spec.Template, "template", "", "start from the template `NAME` (default \""+scaffold.Plain+"\")")
	cmd.Flags().StringVar(&spec.Judge, "judge", "", "the judge's `NAME`; see weld judges")
	cmd.Flags().StringVar(&spec.URL, "url", "", "the problem's `URL`, which implies its judge")
	_ = cmd.RegisterFlagCompletionFunc("template", a.completeTemplates)
	_ = cmd.RegisterFlagCompletionFunc("judge", a.completeJudges)
	return cmd
}

func (a *app) newProblem(name string, spec scaffold.Spec) error {
	name = strings.TrimPrefix(strings.TrimSuffix(filepath.ToSlash(name), "/"), workspace.ProblemsDir+"/")
	if err := scaffold.CheckName(name); err != nil {
		return usageError{err}
	}
	w, err := workspace.Find(a.cwd)
	if err != nil {
		return err
	}
	if spec.Judge != "" {
		judge, err := w.Judges.Lookup(spec.Judge)
		if err != nil {
			return usageError{err}
		}
		spec.Judge = judge.Name
	}
	made, err := scaffold.New(w, name, spec)
	if errors.Is(err, scaffold.ErrUnknownTemplate) {
		return usageError{err}
	} else if err != nil {
		return err
	}
	a.printCreated(made.Created)
	return nil
}

func (a *app) completeTemplates(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	w, err := workspace.Find(a.cwd)
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return withPrefix(scaffold.Templates(w), typed), cobra.ShellCompDirectiveNoFileComp
}
