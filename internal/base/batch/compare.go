package batch

// Less is the rows where a < b.
func Less(sel Mask, a, b *Floats) (rows Mask) {
	if AVX2 {
		return lessAVX2(sel, a, b)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i] < b[i])
	}
	return rows
}

// LessEq is the rows where a <= b.
func LessEq(sel Mask, a, b *Floats) (rows Mask) {
	if AVX2 {
		return lessEqAVX2(sel, a, b)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i] <= b[i])
	}
	return rows
}

// Equal is the rows where a == b.
func Equal(sel Mask, a, b *Floats) (rows Mask) {
	if AVX2 {
		return equalAVX2(sel, a, b)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i] == b[i])
	}
	return rows
}

// Is is the rows where a == v.
func Is(sel Mask, a *Words, v uint32) (rows Mask) {
	if AVX2 {
		return isAVX2(sel, a, v)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i] == v)
	}
	return rows
}

// AtMost is the rows where a <= v.
func AtMost(sel Mask, a *Words, v uint32) (rows Mask) {
	if AVX2 {
		return atMostAVX2(sel, a, v)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i] <= v)
	}
	return rows
}

// Same is the rows where a == b.
func Same(sel Mask, a, b *Words) (rows Mask) {
	if AVX2 {
		return sameAVX2(sel, a, b)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i] == b[i])
	}
	return rows
}

// Below is the rows where a < b, as unsigned numbers.
func Below(sel Mask, a, b *Words) (rows Mask) {
	if AVX2 {
		return belowAVX2(sel, a, b)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i] < b[i])
	}
	return rows
}

// AnyBits is the rows where a has any of the bits.
func AnyBits(sel Mask, a *Words, bits uint32) (rows Mask) {
	if AVX2 {
		return anyBitsAVX2(sel, a, bits)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i]&bits != 0)
	}
	return rows
}

// AllBits is the rows where a has all of the bits.
func AllBits(sel Mask, a *Words, bits uint32) (rows Mask) {
	if AVX2 {
		return allBitsAVX2(sel, a, bits)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, a[i]&bits == bits)
	}
	return rows
}

// Inside is the rows where 0 <= x < w and 0 <= y < h.
func Inside(sel Mask, x, y *Floats, w, h float32) (rows Mask) {
	if AVX2 {
		return insideAVX2(sel, x, y, w, h)
	}
	for _, i := range sel.Rows(new(List)) {
		rows.SetIf(i, 0 <= x[i] && x[i] < w && 0 <= y[i] && y[i] < h)
	}
	return rows
}
