// Package highlight makes the marks with which hints and refusals point at whole places.
package highlight

import "example.com/glassbox/recorder/trace"

// Place marks a place, and no value in it.
func Place(role trace.Role, slot int) trace.Mark {
	return trace.Mark{Role: role, Slot: slot, Value: trace.None}
}

// Places marks each of some places.
func Places(role trace.Role, slots ...int) (marks []trace.Mark) {
	for _, slot := range slots {
		marks = append(marks, Place(role, slot))
	}
	return marks
}
