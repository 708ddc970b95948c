package ecs_test

import (
	"fmt"
	"log"

	"github.com/throng/throng/ecs"
)

func Example() {
	world := ecs.NewWorld()
	health := ecs.NewComponent[float32](world)
	soldiers := world.NewTable()
	column := health.Add(soldiers)
	if _, err := world.Spawn(soldiers, 3); err != nil {
		log.Fatal(err)
	}
	copy(column.Rows(), []float32{0, 40, 90})

	for table := range world.Query(health) {
		for row, left := range health.In(table)[0].Rows() {
			if left == 0 {
				world.Despawn(table.Entities()[row])
			}
		}
	}
	world.Flush()
	fmt.Println(soldiers.Entities(), column.Rows())
	// Output: [3 2] [90 40]
}

// A query finds the tables that have every component that it names.
func ExampleWorld_Query() {
	type position struct{ X float32 }
	type velocity struct{ X float32 }
	world := ecs.NewWorld()
	positions, velocities := ecs.NewComponent[position](world), ecs.NewComponent[velocity](world)

	rocks, birds := world.NewTable(), world.NewTable()
	positions.Add(rocks)
	positions.Add(birds)
	speeds := velocities.Add(birds)
	for _, table := range []*ecs.Table{rocks, birds} {
		if _, err := world.Spawn(table, 2); err != nil {
			log.Fatal(err)
		}
	}
	copy(speeds.Rows(), []velocity{{3}, {5}})

	for table := range world.Query(positions, velocities) {
		at := positions.In(table)[0].Rows()
		for row, v := range velocities.In(table)[0].Rows() {
			at[row].X += v.X
		}
	}
	for table := range world.Query(positions) {
		fmt.Println(table.Entities(), positions.In(table)[0].Rows())
	}
	// Output:
	// [1 2] [{0} {0}]
	// [3 4] [{3} {5}]
}
