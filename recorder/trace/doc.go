// Package trace is the vocabulary that solvers, the recorder and replay share.
//
// A board is a slice of integers, one per slot. A [Step] changes some slots and
// gives its [Reason] as a code with integer arguments; it holds no prose. A
// [Header] carries the starting board, the [View] that draws it and the
// [Messages] that word it, so a [Run] plays without the solver that made it.
//
// An [Encoder] packs steps into chunks, a [Cursor] seeks and plays them, and a
// [Book] turns a step into a sentence and its marks. Runs may come from
// strangers, so nothing here trusts a header or a chunk.
package trace

// Format is the version of the chunk encoding and of JSON Lines traces.
const Format = 1
