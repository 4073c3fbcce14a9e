// Package verdict is what the checkers of these problems share. A checker is
// called as testlib's are, "checker INPUT OUTPUT ANSWER", and gives its verdict
// as its exit status.
package verdict

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

// Exit statuses other than 0, which accepts.
const (
	wrongAnswer = 1
	checkerFail = 3
)

// A File is the tokens of one of a checker's three files.
type File struct {
	name   string
	tokens []string
	status int // when the file is at fault
}

// Main accepts the output if check returns having read all of it.
func Main(check func(input, output, answer *File)) {
	if len(os.Args) != 4 {
		exit(checkerFail, "usage: checker INPUT OUTPUT ANSWER")
	}
	output := open("output", os.Args[2], wrongAnswer)
	check(open("input", os.Args[1], checkerFail), output, open("answer", os.Args[3], checkerFail))
	if len(output.tokens) > 0 {
		output.Reject("%.20q follows the answer", output.Word())
	}
}

func open(name, path string, status int) *File {
	text, err := os.ReadFile(path)
	if err != nil {
		exit(checkerFail, err.Error())
	}
	return &File{name, strings.Fields(string(text)), status}
}

func exit(status int, message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(status)
}

// Reject ends the checker and blames f. Only a fault in the output is a wrong
// answer; one in the other files is a failure of the test itself.
func (f *File) Reject(format string, args ...any) {
	exit(f.status, f.name+": "+fmt.Sprintf(format, args...))
}

// Word reads a token.
func (f *File) Word() string {
	if len(f.tokens) == 0 {
		f.Reject("ends too soon")
	}
	word := f.tokens[0]
	f.tokens = f.tokens[1:]
	return word
}

// Expect reads the given tokens.
func (f *File) Expect(words ...string) {
	for _, want := range words {
		if got := f.Word(); got != want {
			f.Reject("found %.20q, want %q", got, want)
		}
	}
}

// Int reads an integer.
func (f *File) Int() int {
	word := f.Word()
	value, err := strconv.Atoi(word)
	if err != nil {
		f.Reject("found %.20q, want an integer", word)
	}
	return value
}

// IntIn reads an integer in [lo, hi).
func (f *File) IntIn(lo, hi int) int {
	value := f.Int()
	if value < lo || value >= hi {
		f.Reject("%d is outside [%d, %d)", value, lo, hi)
	}
	return value
}

// Unused reads an index of used that is not yet marked, and marks it. Messages
// call it a noun.
func (f *File) Unused(noun string, used []bool) int {
	i := f.IntIn(0, len(used))
	if used[i] {
		f.Reject("%s %d appears twice", noun, i)
	}
	used[i] = true
	return i
}

// Agree reads an integer from each file, and returns it if they are equal.
// Messages call it a noun.
func Agree(noun string, output, answer *File) int {
	want, got := answer.Int(), output.Int()
	if got != want {
		output.Reject("the %s is %d, want %d", noun, got, want)
	}
	return got
}
