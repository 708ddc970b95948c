package goals

import "github.com/throng/throng/internal/engine/program"

// tidyEvery is the number of ticks for which a record must have been idle to be given back.
const tidyEvery = 128

// leastReserve is a number of goals that is not worth giving back.
const leastReserve = 4096

// Tidy is called at the start of a tick. Now and then it gives back the records that a spike has left idle.
func (s *Store) Tidy() {
	if s.w.Now%tidyEvery != 0 {
		return
	}
	for n, pool := range s.pools {
		idle := 0
		for class := range pool.classes {
			free := &pool.classes[class]
			idle, free.idle = idle+free.idle*pageRecords*int(recordSizes[class]), free.count
		}
		if idle+len(pool.reserve) > pool.size/6+2*leastReserve {
			s.repack(s.w.Program.GoalTypes.All[n])
		}
	}
}

// repack moves the goals of a type to a new pool that just fits them.
func (s *Store) repack(t *program.GoalType) {
	var columns [][]uint32
	room := 0
	for _, table := range s.w.Tables {
		if table.HasWords(t.Held) {
			columns = append(columns, table.WordColumns[t.Held].Rows())
			for _, word := range columns[len(columns)-1] {
				room += int(recordBytes[word>>countShift]) / int(goalBytes)
			}
		}
	}
	old, pool := s.pools[t.Index].current(), newRecordPool(room+room/reserveShare+leastReserve)
	spare := &s.spares[t.Index]
	s.pools[t.Index], *spare = pool, spareRecords{pool: pool}
	for _, words := range columns {
		for row, word := range words {
			if goals := old.goals(word); len(goals) > 0 {
				words[row] = spare.take(len(goals))
				copy(spare.pages.goals(words[row]), goals)
			}
		}
	}
}
