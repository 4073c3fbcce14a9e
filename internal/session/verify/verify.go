// Package verify does the work of "weld verify". It is separate from package
// session because it runs testscript, which itself uses a session.
package verify

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/weld/internal/parallel"
	"example.com/weld/internal/session"
	"example.com/weld/internal/workspace"
	"example.com/weld/internal/workspace/samples"
	"example.com/weld/testscript"
)

// A SuiteFinished is the event for one suite. The result is valid if Err is nil.
type SuiteFinished struct {
	Name string // the problem's name, or the archive's path as the user typed it
	testscript.Result
	Err error
}

type suite struct{ name, path, file string }

// Run runs the suites of the problems and archives that args name, or with no
// args those of every problem. It uses all cores, and reports the suites in order.
func Run(
	ctx context.Context, s *session.Session, args []string, flags workspace.Overrides, report func(SuiteFinished),
) error {
	suites, err := findSuites(s, args, flags)
	if err != nil {
		return err
	}
	run := func(ctx context.Context, s suite) SuiteFinished {
		script := testscript.Suite{Path: s.path, File: s.file, Settings: flags.Values(), KeepImports: flags.KeepImports}
		result, err := script.Run(ctx)
		return SuiteFinished{Name: s.name, Result: result, Err: err}
	}
	passed, failed := 0, 0
	for i, finished := range parallel.Map(ctx, parallel.Pool[suite]{Workers: runtime.GOMAXPROCS(0)}, suites, run) {
		if ctx.Err() != nil {
			break
		}
		if finished.Err == nil && finished.Empty && len(args) > 0 {
			finished.Err = fmt.Errorf("there are no cases in %s; paste one with weld add", suites[i].path)
		}
		if finished.Err != nil {
			failed++
		} else if !finished.Empty {
			passed++
		}
		report(finished)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case failed > 0 && len(suites) == 1:
		return session.ErrReported
	case failed > 0:
		return fmt.Errorf("%d of %d suites failed", failed, len(suites))
	case passed == 0:
		return errors.New("no problem has cases; paste one with weld add")
	}
	return nil
}

func findSuites(s *session.Session, args []string, flags workspace.Overrides) ([]suite, error) {
	if len(args) == 0 {
		problems, err := s.AllProblems()
		if errors.Is(err, session.ErrNoProblems) && workspace.Exists(s.Abs(samples.FileName)) {
			return findSuites(s, []string{"."}, flags) // a module that is one problem
		} else if err != nil {
			return nil, err
		}
		return suitesOf(problems, flags)
	}
	var all []suite
	for _, arg := range args {
		suites, err := suitesNamed(s, arg, flags)
		if err != nil {
			return nil, err
		}
		all = append(all, suites...)
	}
	return all, nil
}

func suitesNamed(s *session.Session, arg string, flags workspace.Overrides) ([]suite, error) {
	if ext := strings.ToLower(filepath.Ext(arg)); ext == ".txtar" || ext == ".txt" { // testscript's extensions
		_, err := os.Stat(s.Abs(arg))
		return []suite{{name: arg, path: s.Abs(arg)}}, err
	}
	problems, err := workspace.ResolveAll(s.Dir, []string{arg})
	if err != nil {
		return nil, err
	}
	return suitesOf(problems, flags)
}

func suitesOf(problems []*workspace.Problem, flags workspace.Overrides) ([]suite, error) {
	var suites []suite
	for _, p := range problems {
		// A mistake in a flag ends the command. One in a file fails only that suite.
		if _, err := p.Settings(flags); session.IsUsageError(err) {
			return nil, err
		}
		suites = append(suites, suite{name: p.Name, path: p.SamplesPath(), file: p.File})
	}
	return suites, nil
}
