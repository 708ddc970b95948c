package mapfile

import "github.com/throng/throng/grid"

// Stack makes one level whose floors are those of some others, as [grid.Stack] does. It has the warnings and the
// objects of them all.
func Stack(floors ...*Level) (*Level, error) {
	stack, grids := &Level{floors: floors}, make([]*grid.Grid, len(floors))
	for n, level := range floors {
		grids[n], stack.Warnings = level.Grid, append(stack.Warnings, level.Warnings...)
	}
	var err error
	if stack.Grid, err = grid.Stack(grids...); err != nil {
		return nil, err
	}
	return stack, nil
}

// stackedObjects is Objects for the result of Stack.
func (l *Level) stackedObjects() (all []Object, err error) {
	below := 0
	for _, level := range l.floors {
		objects, err := level.Objects()
		if err != nil {
			return nil, err
		}
		for _, o := range objects {
			o.Floor += below
			all = append(all, o)
		}
		below += level.Grid.Floors()
	}
	return all, nil
}
