package mapfile

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
)

// Stack makes one level whose floors are those of some others, as [grid.Stack] does. It has the warnings, the
// objects and the links of them all, and the links that their objects make between them. Its TileSize and Origin are zero.
func Stack(floors ...*Level) (*Level, error) {
	stack, grids, below := &Level{}, make([]*grid.Grid, len(floors)), 0
	for n, level := range floors {
		grids[n], stack.unread = level.Grid, cmp.Or(stack.unread, level.unread)
		stack.Warnings, stack.Walls = append(stack.Warnings, level.Warnings...), append(stack.Walls, level.Walls...)
		for _, name := range level.linkNames {
			if !slices.Contains(stack.linkNames, name) {
				stack.linkNames = append(stack.linkNames, name)
			}
		}
		for _, o := range level.objects {
			o.Floor += below
			stack.objects = append(stack.objects, o)
		}
		below += level.Grid.Floors()
	}
	var err error
	if stack.Grid, err = grid.Stack(grids...); err != nil {
		return nil, err
	}
	return stack, nil
}
