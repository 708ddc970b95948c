package grid_test

import (
	"fmt"

	"github.com/throng/throng/grid"
)

func Example() {
	g, err := grid.FromRows([]string{
		"..#..",
		"..#..",
		".....",
	})
	if err != nil {
		panic(err)
	}
	a, b := grid.Point{X: 0.5, Y: 0.5}, grid.Point{X: 4.5, Y: 0.5}
	path, length, _ := g.Path(nil, a, b)
	fmt.Printf("%v %.2f %v\n", g.Visible(a, b), length, g.Smooth(path))

	g.Set(2, 2, grid.Wall) // the door closes
	fmt.Println(g.Connected(a, b))
	// Output:
	// false 6.83 [{0.5 0.5} {1.5 2.5} {3.5 2.5} {4.5 0.5}]
	// false
}
