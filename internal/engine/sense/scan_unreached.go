package sense

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// An actor that a row has just failed to reach is found as ever, so that its goal stays fresh, but does not count
// toward the limit.

// hindered selects the rows that are passing over some of the actors that the scan may find, and gives the most that
// any of them is.
func (s *Scan) hindered(sel batch.Mask) (rows batch.Mask, most int) {
	if s.Reason == 0 {
		return rows, 0
	}
	var list batch.List
	for _, i := range s.visit.NonZero(sel, program.Unreached).Rows(&list) {
		count := s.visit.Row(i).CountPassedOver(s.Reason)
		rows.SetIf(i, count > 0)
		most = max(most, count)
	}
	return rows, most
}

// findPastUnreached finds some more than the limit, and cuts each row's results after the last that counts.
func (s *Scan) findPastUnreached(sel batch.Mask, more int) {
	s.Limit += more
	s.find(sel)
	s.Limit -= more
	var list batch.List
	for _, i := range sel.And(s.Any).Rows(&list) {
		row, span := s.visit.Row(i), &s.spans[i]
		end := span.first
		for counted := 0; end < span.end && counted < s.Limit; end++ {
			if !row.PassesOver(s.results[end].Actor(), s.Reason) {
				counted++
			}
		}
		span.end = end
	}
}
