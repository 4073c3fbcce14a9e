// Package greet says things.
package greet

import "fmt"

// Hello greets someone.
func Hello(name string) { fmt.Println("Hello,", name) }

// Goodbye is not used, and so is not bundled.
func Goodbye() { fmt.Println("Goodbye") }
