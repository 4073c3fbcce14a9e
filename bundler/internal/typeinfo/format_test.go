package typeinfo

import (
	"fmt"
	"strings"
	"testing"
)

type point struct{ abscissa int }

func TestFormatsAgreeWithFmt(t *testing.T) {
	for _, format := range []string{
		"", "T +v", "%d", "%v", "%5v", "%+d", "%#x", "%T", "%-8T", "%[1]T", "%+v", "%-+8.2v", "%+[1]v",
		"%#v", "%#8v", "%-#8v",
	} {
		printed := fmt.Sprintf(format+"%[1]v", point{1})
		if got, want := MayPrintFieldNames(format), strings.Contains(printed, "abscissa"); got != want {
			t.Errorf("MayPrintFieldNames(%q) = %v, but fmt prints %s", format, got, printed)
		}
		if got, want := MayPrintTypeNames(format), strings.Contains(printed, "point"); got != want {
			t.Errorf("MayPrintTypeNames(%q) = %v, but fmt prints %s", format, got, printed)
		}
	}
}
