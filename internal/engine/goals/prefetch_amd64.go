//go:build !purego

package goals

import "github.com/throng/throng/internal/base/batch"

//go:noescape
func prefetchRecords(pages goalPages, words *batch.Words, rows []uint8)
