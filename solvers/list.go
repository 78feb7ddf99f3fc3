package solvers

// list holds every puzzle with its checker.
var list = []entry{}
