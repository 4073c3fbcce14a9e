//go:build debug

package dbg

import (
	"fmt"
	"os"
	"reflect"
	"strings"
)

// Enabled reports whether Print prints.
const Enabled = true

// Print writes labels and values, which alternate, to standard error. A value
// with no label before it is written alone. Bytes are shown as text if they are
// text, and a slice of slices one row to a line.
func Print(labelsAndValues ...any) {
	var parts []string
	for rest := labelsAndValues; len(rest) > 0; rest = rest[1:] {
		prefix := ""
		if label, ok := rest[0].(string); ok {
			if len(rest) == 1 {
				parts = append(parts, label)
				break
			}
			prefix, rest = label+"=", rest[1:]
		}
		parts = append(parts, prefix+format(rest[0]))
	}
	text := strings.ReplaceAll(strings.Join(parts, " "), "\n\n ", "\n")
	fmt.Fprintln(os.Stderr, strings.TrimRight(text, "\n"))
}

func format(value any) string {
	switch value := value.(type) {
	case string:
		return fmt.Sprintf("%q", value)
	case []byte:
		if isText(value) {
			return fmt.Sprintf("%q", value)
		}
	case fmt.Stringer:
		return fmt.Sprint(value)
	}
	rows := reflect.ValueOf(value)
	if rows.Kind() != reflect.Slice || rows.Type().Elem().Kind() != reflect.Slice || rows.Len() == 0 {
		return fmt.Sprintf("%+v", value)
	}
	var table strings.Builder
	for i := range rows.Len() {
		fmt.Fprintf(&table, "\n%4d: %s", i, format(rows.Index(i).Interface()))
	}
	return table.String() + "\n\n"
}

func isText(data []byte) bool {
	for _, c := range data {
		if c < ' ' || c > '~' {
			return false
		}
	}
	return true
}
