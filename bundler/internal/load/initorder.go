package load

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"strings"

	"example.com/weld/bundler/internal/toolchain"
)

// InitOrder returns the inlined packages in an order in which the modular program
// could initialise them. Among those that have effects it is the very order.
//
// The specification takes, again and again, the first package by import path
// whose imports are done. The linker does so too, but leaves out each package
// that the compiler found nothing to run in, and then its importers do not wait
// for its turn. So where that could show, InitOrder asks the compiler.
func (p *Program) InitOrder(hasEffects func(*Package) bool) ([]*Package, error) {
	var paths []string
	for _, pkg := range p.Packages {
		paths = append(paths, pkg.Path)
	}
	listing := p.loader.listing
	order := p.inlined(listing.schedule(paths, nil))

	effectful := slices.DeleteFunc(slices.Clone(order), func(pkg *Package) bool { return !hasEffects(pkg) })
	for i := 1; i < len(effectful); i++ {
		if !listing.reach(effectful[i].Path)[effectful[i-1].Path] {
			listing, err := listing.whole()
			if err != nil {
				return nil, err
			}
			paths = slices.Collect(maps.Keys(listing.reach(p.Packages[0].Path)))
			idle, err := p.idlePackages(listing, listing.schedule(paths, nil))
			return p.inlined(listing.schedule(paths, idle)), err
		}
	}
	return order, nil
}

// initTask returns the linker's name for a package's initialisation, by which it sorts.
func initTask(path string) string {
	last := strings.LastIndex(path, "/") + 1
	return path[:last] + strings.ReplaceAll(path[last:], ".", "%2e") + "..inittask"
}

// schedule orders paths as the linker does, imports first. Idle packages take no turn.
func (l *Listing) schedule(paths []string, idle map[string]bool) []string {
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(initTask(a), initTask(b)) })
	rank, waiting, importers := map[string]int{}, map[string]int{}, map[string][]string{}
	for i, path := range paths {
		rank[path] = 1 + i
		if idle[path] {
			rank[path] = -i
		}
	}
	var ready, order []string // ready has the next package last
	enqueue := func(path string) {
		i, _ := slices.BinarySearchFunc(ready, path, func(a, b string) int { return rank[b] - rank[a] })
		ready = slices.Insert(ready, i, path)
	}
	for _, path := range paths {
		for _, imported := range l.packages[path].Imports {
			if _, listed := rank[imported]; listed {
				waiting[path]++
				importers[imported] = append(importers[imported], path)
			}
		}
		if waiting[path] == 0 {
			enqueue(path)
		}
	}
	for len(ready) > 0 {
		next := ready[len(ready)-1]
		ready, order = ready[:len(ready)-1], append(order, next)
		for _, importer := range importers[next] {
			if waiting[importer]--; waiting[importer] == 0 {
				enqueue(importer)
			}
		}
	}
	return order
}

func (p *Program) inlined(paths []string) []*Package {
	byPath := map[string]*Package{}
	for _, pkg := range p.Packages {
		byPath[pkg.Path] = pkg
	}
	var order []*Package
	for _, path := range paths {
		if pkg := byPath[path]; pkg != nil {
			order = append(order, pkg)
		}
	}
	return order
}

// idlePackages finds, among paths with imports first, those with nothing to run.
// Whatever imports the runtime has, so only a few small packages are compiled.
func (p *Program) idlePackages(listing *Listing, paths []string) (map[string]bool, error) {
	busy := map[string]bool{"runtime": true, "C": true, p.Packages[0].Path: true}
	args := []string{"list", "-export", "-f={{.ImportPath}} {{.Export}}", listing.tagsFlag(), "--", "unsafe"}
	for _, path := range paths {
		if slices.ContainsFunc(listing.packages[path].Imports, func(imported string) bool { return busy[imported] }) {
			busy[path] = true
		} else if !busy[path] {
			args = append(args, path)
		}
	}
	out, err := toolchain.Go(p.loader.ctx, listing.root, nil, args...)
	if err != nil {
		return nil, err
	}
	idle := map[string]bool{}
	for line := range strings.Lines(string(out)) {
		path, archive, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		var object []byte
		if archive != "" { // unsafe has none
			if object, err = os.ReadFile(archive); err != nil {
				return nil, err
			}
		}
		idle[path] = !bytes.Contains(object, []byte(initTask(path)))
	}
	return idle, nil
}
