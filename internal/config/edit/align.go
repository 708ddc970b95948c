package edit

import "slices"

// maxAlignCells bounds the table of a search. What is left unmatched is only written again.
const maxAlignCells = 1 << 20

// align gives, for each item of a new list, the index of the old one that it is, or -1. The indexes rise, and as
// many as can be are matched.
func align(olds, news int, same func(i, j int) bool) []int {
	matches := slices.Repeat([]int{-1}, news)
	first := 0
	for ; first < min(olds, news) && same(first, first); first++ {
		matches[first] = first
	}
	for ; first < min(olds, news) && same(olds-1, news-1); olds, news = olds-1, news-1 {
		matches[news-1] = olds - 1
	}
	rows, columns := olds-first, news-first
	if int64(rows)*int64(columns) > maxAlignCells {
		return matches
	}
	longest := make([]int32, (rows+1)*(columns+1))
	at := func(i, j int) *int32 { return &longest[i*(columns+1)+j] }
	for i := rows - 1; i >= 0; i-- {
		for j := columns - 1; j >= 0; j-- {
			if *at(i, j) = max(*at(i+1, j), *at(i, j+1)); same(first+i, first+j) {
				*at(i, j) = *at(i+1, j+1) + 1
			}
		}
	}
	for i, j := 0, 0; i < rows && j < columns; {
		switch {
		case same(first+i, first+j):
			matches[first+j] = first + i
			i, j = i+1, j+1
		case *at(i+1, j) >= *at(i, j+1):
			i++
		default:
			j++
		}
	}
	return matches
}

// pairGaps also matches, in order, the items that lie between the same two matches and may be paired.
func pairGaps(matches []int, olds int, may func(i, j int) bool) []int {
	paired := slices.Clone(matches)
	next := 0
	for j, i := range matches {
		if i < 0 && next < olds && !slices.Contains(matches[j:], next) && may(next, j) {
			paired[j] = next
		}
		next = max(next, paired[j]+1)
	}
	return paired
}
