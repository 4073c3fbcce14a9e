package session

import (
	"context"
	"os"
	"path/filepath"

	"example.com/weld/internal/session/watch"
	"example.com/weld/internal/workspace"
	"example.com/weld/internal/workspace/casedir"
	"example.com/weld/internal/workspace/samples"
)

// watchTests tests a problem after each save, until ctx ends.
func (s *Session) watchTests(ctx context.Context, opts TestOptions) error {
	p, err := workspace.Resolve(s.Dir, opts.Problem)
	if err != nil {
		return err
	}
	first := true
	return watch.Loop(ctx, func(ctx context.Context, set *watch.Set) error {
		s.report(WatchTriggered{Problem: p})
		err := s.testAndWatch(ctx, p, opts, set)
		switch {
		case ctx.Err() != nil:
			return nil
		case first && IsUsageError(err):
			return err
		case err != nil:
			s.report(Failed{err})
			set.AddProgram(ctx, p.Workspace, p.Path())
		}
		first = false
		s.report(WatchWaiting{})
		return nil
	})
}

// testAndWatch runs one test, and watches each file before or soon after it is read.
func (s *Session) testAndWatch(ctx context.Context, p *workspace.Problem, opts TestOptions, set *watch.Set) error {
	set.AddSource(p.Path())
	for _, name := range opts.helpers() {
		set.AddPackage(filepath.Join(p.Dir, name))
		set.AddFiles(p.HelperFiles(name)...)
	}
	set.AddFiles(p.ConfigPaths()...)
	set.AddFiles(filepath.Join(p.Workspace.Root, "go.mod"), filepath.Join(p.Workspace.Root, "go.sum"))
	if opts.Cases.Dir == "" {
		set.AddFiles(p.SamplesPath())
		large, _ := os.ReadDir(filepath.Join(p.Dir, samples.LargeDir))
		for _, file := range large {
			set.AddFiles(filepath.Join(p.Dir, samples.LargeDir, file.Name()))
		}
	} else {
		watchCases(set, s.Abs(opts.Cases.Dir))
	}
	// Resolve the problem again, because weld.toml may have changed.
	p, settings, err := s.Problem(p.Path(), opts.Overrides)
	if err != nil {
		return err
	}
	for _, name := range opts.helpers() {
		for _, path := range settings.Helper(name).Paths() {
			if workspace.IsDir(path) {
				set.AddProgram(ctx, p.Workspace, path)
			} else {
				set.AddFiles(path)
			}
		}
	}
	return s.test(ctx, p, settings, opts, set.AddFiles)
}

func watchCases(set *watch.Set, location string) {
	if workspace.IsFile(location) {
		set.AddFiles(location) // a zip
		return
	}
	set.AddListing(location)
	cases, release, err := casedir.Open(location)
	if err != nil {
		return // the test reports it
	}
	defer release()
	for _, c := range cases {
		for _, file := range c.Files() {
			set.AddFiles(file.Path)
			set.AddListing(filepath.Dir(file.Path))
		}
	}
}
