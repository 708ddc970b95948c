package ecs_test

import (
	"testing"

	"github.com/throng/throng/ecs"
)

func TestPackedColumnsKeepTheirRowsAsATableGrows(t *testing.T) {
	world := ecs.NewWorld()
	table, numbers := world.NewTable(), ecs.NewComponent[int32](world)
	var columns []*ecs.Column[int32]
	for row := range 300 {
		if _, err := world.Spawn(table, 1); err != nil {
			t.Fatal(err)
		}
		columns = append(columns, numbers.AddPacked(table))
		for n, c := range columns {
			if got := *c.At(row); got != 0 {
				t.Fatalf("new row %d of column %d holds %d", row, n, got)
			}
			c.Block(row / ecs.BlockRows)[row%ecs.BlockRows] = int32(1000*n + row)
		}
	}
	for n, c := range columns {
		for row, got := range c.Rows() {
			if want := int32(1000*n + row); row >= n && got != want || row < n && got != 0 {
				t.Fatalf("row %d of column %d holds %d", row, n, got)
			}
		}
	}
}
