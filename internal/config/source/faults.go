package source

import (
	"cmp"
	"fmt"
	"slices"
)

// Fault is one thing wrong with a config.
type Fault struct {
	File         string
	Line, Column int
	Message      string
}

// Faults collects faults, each once. The zero value is ready for use.
type Faults struct {
	list []Fault
	seen map[Fault]bool
	// compared counts the work spent on spelling hints.
	compared int
}

// Add reports a fault.
func (f *Faults) Add(at Pos, format string, args ...any) {
	if f.Full() {
		return
	}
	fault := Fault{at.File, at.Line, at.Column, fmt.Sprintf(format, args...)}
	if f.seen[fault] {
		return
	}
	if f.seen == nil {
		f.seen = map[Fault]bool{}
	}
	f.seen[fault] = true
	if len(f.list) == MaxFaults {
		fault.Message = fmt.Sprintf("more than %d faults; the rest are left out", MaxFaults)
	}
	f.list = append(f.list, fault)
}

// Merge adds the faults of another collection.
func (f *Faults) Merge(other *Faults) {
	for _, fault := range other.list {
		f.Add(Pos{fault.File, fault.Line, fault.Column}, "%s", fault.Message)
	}
}

// Full says that no more faults would be listed, so that there is no use in looking for any.
func (f *Faults) Full() bool { return len(f.list) > MaxFaults }

// Len is the number of faults so far.
func (f *Faults) Len() int { return len(f.list) }

// Sorted lists the faults by position, as any type that has the fields of Fault.
func Sorted[F ~struct {
	File         string
	Line, Column int
	Message      string
}](f *Faults) []F {
	slices.SortFunc(f.list, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Message, b.Message))
	})
	var sorted []F
	for _, fault := range f.list {
		sorted = append(sorted, F(fault))
	}
	return sorted
}
