package puzzle

// StepLimit returns the most steps that the solve may take, or 0 for no limit. A
// strategy that works long between its steps can bound that work in proportion.
func (l *Log) StepLimit() int { return l.limits.MaxSteps }
