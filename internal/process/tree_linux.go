package process

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const sampleInterval = 20 * time.Millisecond

// launcher is the shell script that starts every program.
//
// Linux begins a program's peak memory at the peak of the process that called
// exec, so a direct child would be charged with all of this process's memory.
// A child of the shell begins at a few hundred kilobytes. The script orphans
// that child, this process adopts it as a subreaper, and wait4 then reports the
// program's own peak. The shell stays, to kill the group should this process
// die first.
//
// Descriptors 3 to 5 are the program's standard files. A line on 6 tells the
// child that it has been adopted.
const launcher = `
( (read -r _ <&6 && exec "$@" <&3 >&4 2>&5 3<&- 4>&- 5>&- 6<&-) >/dev/null & echo $! )
exec >&- 3<&- 4>&- 5>&- 6<&-
read -r _
kill -s KILL 0
`

var (
	becomeSubreaper = sync.OnceValue(func() error {
		return os.NewSyscallError("prctl", unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))
	})
	treeCount atomic.Int64
)

// A tree is a process group, and the processes that left the group but still
// carry its mark in their environment.
type tree struct {
	pid    int
	shell  *exec.Cmd // leads the group
	mark   string
	older  map[int]bool // processes that ran before the tree did
	killed map[int]bool // processes outside the group that await reaping
}

func spawn(program *exec.Cmd, files [3]*os.File) (*tree, error) {
	if err := becomeSubreaper(); err != nil {
		return nil, err
	}
	t := &tree{
		shell:  exec.Command("/bin/sh", append([]string{"-c", launcher, "sh"}, program.Args...)...),
		mark:   fmt.Sprintf("WELD_PROCESS_%d_%d=1", os.Getpid(), treeCount.Add(1)),
		older:  map[int]bool{},
		killed: map[int]bool{},
	}
	for _, pid := range numberedEntries("/proc") {
		t.older[pid] = true
	}
	gate, adopted, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer closeAll(gate, adopted)
	t.shell.Dir = program.Dir
	t.shell.Env = append(program.Env, t.mark)
	t.shell.ExtraFiles = append(files[:], gate)
	t.shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	// Nothing is written to the shell's input. It ends when this process does.
	if _, err := t.shell.StdinPipe(); err != nil {
		return nil, err
	}
	report, err := t.shell.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := t.shell.Start(); err != nil {
		return nil, err
	}
	if t.pid, err = readPID(report); err == nil {
		_, err = adopted.WriteString("\n")
	}
	if err != nil {
		t.kill()
		t.release()
		return nil, err
	}
	return t, nil
}

// readPID reads to the end, which comes only after the child's parent has gone.
func readPID(report io.Reader) (int, error) {
	line, err := io.ReadAll(report)
	if err != nil {
		return 0, err
	}
	pid, err := strconv.Atoi(string(bytes.TrimSpace(line)))
	if err != nil {
		return 0, fmt.Errorf("/bin/sh printed %q instead of a process id", line)
	}
	return pid, nil
}

func (t *tree) group() int { return t.shell.Process.Pid }

func (t *tree) wait() (Result, error) { return reap(t.pid) }

func (t *tree) sample() usage {
	var total usage
	for _, p := range t.members() {
		total.cpu += p.cpu
		total.memory = max(total.memory, peakMemory(p.pid))
		total.runnable = total.runnable || hasRunnableThread(p.pid)
	}
	return total
}

// kill repeats itself, since a process outside the group can fork meanwhile.
func (t *tree) kill() {
	kill(-t.group())
	for again := true; again; {
		again = false
		for _, p := range t.members() {
			if p.group != t.group() && !t.killed[p.pid] && kill(p.pid) {
				t.killed[p.pid], again = true, true
			}
		}
	}
}

// release reaps the killed processes, which this process has adopted.
func (t *tree) release() {
	_ = t.shell.Wait() // it was killed
	for {
		if _, err := reap(-t.group()); err != nil {
			break
		}
	}
	// A process is adopted only once its parent has gone, so go round until
	// a pass reaps nothing.
	delete(t.killed, t.pid)
	for again := true; again; {
		again = false
		for pid := range t.killed {
			if _, err := reap(pid); err == nil {
				delete(t.killed, pid)
				again = true
			}
		}
	}
}

// members lists the tree's processes, but for the shell.
func (t *tree) members() []procStat {
	var members []procStat
	for _, pid := range numberedEntries("/proc") {
		if pid != t.pid && (t.older[pid] || pid == t.group()) {
			continue
		}
		p, ok := readStat(fmt.Sprintf("/proc/%d/stat", pid))
		if ok && (p.group == t.group() || hasVariable(pid, t.mark)) {
			members = append(members, p)
		}
	}
	return members
}
