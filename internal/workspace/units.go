package workspace

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/weld/bundler"
)

// ParseTimeLimit reads "2s", "2 seconds", "2000ms" or "2".
func ParseTimeLimit(text string) (time.Duration, error) {
	const maxLimit, maxBareSeconds = time.Hour, 100
	number, unit, ok := splitQuantity(text)
	var limit float64
	switch unit {
	case "":
		if number >= maxBareSeconds {
			return 0, fmt.Errorf("%q needs a unit: write %gms or %gs", text, number, number)
		}
		limit = number * float64(time.Second)
	case "s", "sec", "secs", "second", "seconds":
		limit = number * float64(time.Second)
	case "ms", "msec", "millisecond", "milliseconds":
		limit = number * float64(time.Millisecond)
	case "m", "min", "minute", "minutes":
		limit = number * float64(time.Minute)
	default:
		ok = false
	}
	if !ok { // perhaps "1m30s"
		d, err := time.ParseDuration(strings.TrimSpace(text))
		limit, ok = float64(d), err == nil
	}
	if !ok {
		return 0, fmt.Errorf("%q is not a time such as 2s or 500ms", text)
	}
	if limit < float64(time.Millisecond) || limit > float64(maxLimit) {
		return 0, fmt.Errorf("%q is not between 1ms and 1 hour", text)
	}
	return time.Duration(math.Round(limit)), nil
}

// ParseMemoryLimit reads "256MB", "256 megabytes", "1GiB" or "256" as bytes.
// A megabyte is 2^20 bytes, as judges count memory.
func ParseMemoryLimit(text string) (int64, error) {
	const maxBareMegabytes = 1 << 15
	number, unit, ok := splitQuantity(text)
	if unit == "" {
		if number > maxBareMegabytes {
			return 0, fmt.Errorf("%q needs a unit: B, KB, MB or GB", text)
		}
		unit = "mb"
	}
	scale := byteUnit(unit, 1024)
	if !ok || scale == 0 {
		return 0, fmt.Errorf("%q is not an amount of memory such as 256MB", text)
	}
	if limit := number * scale; limit >= 1<<20 && limit <= 1<<40 {
		return int64(limit), nil
	}
	return 0, fmt.Errorf("%q is not between 1MB and 1024GB", text)
}

// parseSourceLimit reads "50000", "64 KiB" or "65536 characters"; "0" is no
// limit. A kilobyte is 1000 bytes here: the smaller reading is the safe one.
func parseSourceLimit(text string) (int, bundler.SizeUnit, error) {
	number, unit, ok := splitQuantity(text)
	counted := bundler.Bytes
	switch unit {
	case "chars", "characters":
		counted = bundler.Characters
	case "":
	default:
		scale := byteUnit(unit, 1000)
		number, ok = math.Ceil(number*scale), ok && scale != 0
	}
	// With no unit to scale it, "50.000" is more likely fifty thousand than fifty.
	fractional := strings.Contains(text, ".") && (unit == "" || counted == bundler.Characters)
	if !ok || fractional || number != math.Trunc(number) || number > math.MaxInt32 {
		return 0, counted, fmt.Errorf("%q is not a size such as 50000, 64KiB or \"65536 characters\"", text)
	}
	return int(number), counted, nil
}

// byteUnit returns the bytes in a unit, or 0 if it is not one.
func byteUnit(unit string, kilo float64) float64 {
	switch strings.TrimSuffix(unit, "s") {
	case "b", "byte":
		return 1
	case "k", "kb", "kilobyte":
		return kilo
	case "m", "mb", "megabyte":
		return kilo * kilo
	case "g", "gb", "gigabyte":
		return kilo * kilo * kilo
	case "kib", "kibibyte":
		return 1 << 10
	case "mib", "mebibyte":
		return 1 << 20
	case "gib", "gibibyte":
		return 1 << 30
	}
	return 0
}

// splitQuantity separates a number that is not negative from its lower-case
// unit. Commas may only group thousands.
func splitQuantity(text string) (number float64, unit string, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits := strings.TrimRightFunc(text, unicode.IsLetter)
	unit = text[len(digits):]
	groups := strings.Split(strings.TrimSpace(digits), ",")
	for _, group := range groups[1:] {
		if whole, _, _ := strings.Cut(group, "."); len(whole) != 3 {
			return 0, unit, false
		}
	}
	number, err := strconv.ParseFloat(strings.Join(groups, ""), 64)
	return number, unit, err == nil && number >= 0
}
