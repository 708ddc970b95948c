package program

// Names numbers strings in the order they are first added.
type Names struct {
	List  []string
	index nameIndex[int32]
}

// Add returns the number of a name, adding it if it is new.
func (n *Names) Add(name string) int32 {
	i, ok := n.index.find(name)
	if !ok {
		i = int32(len(n.List))
		n.index.add(name, i)
		n.List = append(n.List, name)
	}
	return i
}

// Find returns the number of a name, or None.
func (n *Names) Find(name string) int32 {
	if i, ok := n.index.find(name); ok {
		return i
	}
	return None
}

// namesOf numbers records, whose names differ, in their order.
func namesOf[T any](records []T, name func(*T) string) (names Names) {
	names.index.own = make(map[string]int32, len(records))
	for n := range records {
		names.Add(name(&records[n]))
	}
	return names
}

// Records is a table of compiled records, in the config's order.
type Records[T any] struct {
	Names
	All []*T
}

// Put adds a record under a name that is new.
func (r *Records[T]) Put(name string, record *T) {
	r.Add(name)
	r.All = append(r.All, record)
}

// Get returns the record of a name, or nil.
func (r *Records[T]) Get(name string) *T {
	if i := r.Find(name); i != None {
		return r.All[i]
	}
	return nil
}
