package batch

// Stack holds scratch that is given back in the reverse order of taking. Its owner keeps the count of what is in use.
type Stack[T any] []*T

// Push takes the next item, which holds whatever its last user left there.
func (s *Stack[T]) Push(used *int32) *T {
	if int(*used) == len(*s) {
		*s = append(*s, new(T))
	}
	*used++
	return (*s)[*used-1]
}
