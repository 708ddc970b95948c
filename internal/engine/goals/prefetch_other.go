//go:build !amd64 || purego

package goals

import "github.com/throng/throng/internal/base/batch"

func prefetchRecords(goalPages, *batch.Words, []uint8) {}
