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
