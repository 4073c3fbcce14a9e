package generate

import "example.com/weld/lib/random"

// Text runs the generator of the problems whose input is one lowercase word.
func Text(longest int) {
	Main(func(c *Case) {
		n := c.Size(1, longest)
		switch c.Shape {
		case "random":
			c.Out.Line(c.String(n, random.Lowercase))
		case "equal":
			c.Out.Line(c.String(n, "a"))
		case "fibonacci": // repeats itself at every scale
			word, previous := "ab", "a"
			for len(word) < n {
				word, previous = word+previous, word
			}
			c.Out.Line(word[:n])
		}
	}, "random", "equal", "fibonacci")
}
