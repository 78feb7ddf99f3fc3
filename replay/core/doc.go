// Package core does the work that the commands and the server have in common: it
// picks a puzzle, records, compares, imports and exports. The two front ends only
// translate flags and forms into its terms, so that they cannot disagree.
//
// It is exported because they must share it. It is not for other modules to rely
// on, and may change in any release.
package core
