package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/weld/internal/workspace"
)

// completeProblem completes a first argument that is a PROBLEM.
func (a *app) completeProblem(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return a.completeProblems(cmd, args, typed)
}

// completeProblems completes any number of PROBLEM arguments. Where no name
// fits, the shell offers paths.
func (a *app) completeProblems(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if w, err := workspace.Find(a.cwd); err == nil {
		names := slices.DeleteFunc(w.ProblemNames(), func(name string) bool { return slices.Contains(args, name) })
		if names = withPrefix(names, typed); len(names) > 0 {
			return names, cobra.ShellCompDirectiveNoFileComp
		}
	}
	return nil, cobra.ShellCompDirectiveDefault
}

func (a *app) completeJudges(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	judges, _ := a.judges()
	return withPrefix(judges.Names(), typed), cobra.ShellCompDirectiveNoFileComp
}

func withPrefix(names []string, prefix string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, prefix) })
}
