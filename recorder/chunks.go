package recorder

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// storedChunks reads a run as it was when it was opened, though it may still be growing.
type storedChunks struct {
	store   *Store
	run     int
	steps   int
	reasons int
}

const spanColumns = "first, steps, min_level, max_level, max_depth, counts, length(data)"

func spanFields(span *trace.Span, counts *[]byte) []any {
	return []any{&span.First, &span.Steps, &span.MinLevel, &span.MaxLevel, &span.MaxDepth, counts, &span.Bytes}
}

func (c *storedChunks) At(n int) (chunk trace.Chunk, err error) {
	var counts []byte
	var checksum int64
	err = c.store.one(c.run, "SELECT "+spanColumns+", checksum, data FROM chunks WHERE run = ? AND first <= ? ORDER BY first DESC LIMIT 1",
		[]any{c.run, n}, append(spanFields(&chunk.Span, &counts), &checksum, &chunk.Data)...)
	if _, missing := errors.AsType[*NotFoundError](err); missing || err == nil && n > chunk.Last() {
		return chunk, cmp.Or(c.stillStored(), c.damage(trace.Span{First: n, Steps: 1}, trace.Msg("it is missing").Err()))
	} else if err != nil {
		return chunk, err
	}
	if int64(crc32.ChecksumIEEE(chunk.Data)) != checksum {
		return chunk, c.damage(chunk.Span, errChecksum)
	}
	return chunk, c.parseCounts(&chunk.Span, counts)
}

func (c *storedChunks) Index() (spans []trace.Span, err error) {
	err = c.store.each("SELECT "+spanColumns+" FROM chunks WHERE run = ? AND first <= ? ORDER BY first", []any{c.run, c.steps},
		func(rows *sql.Rows) error {
			var span trace.Span
			var counts []byte
			if err := rows.Scan(spanFields(&span, &counts)...); err != nil {
				return err
			}
			err := c.parseCounts(&span, counts)
			spans = append(spans, span)
			return err
		})
	if err == nil && len(spans) == 0 {
		err = c.stillStored()
	}
	if err == nil && len(spans) > 1 {
		err = c.addTouched(spans)
	}
	return spans, err
}

// addTouched fills in what is known of the slots that each chunk touches. A format 1 file knows nothing.
func (c *storedChunks) addTouched(spans []trace.Span) error {
	var stored bool
	if err := c.store.one(c.run, "SELECT count(*) FROM sqlite_schema WHERE name = 'touched'", nil, &stored); err != nil || !stored {
		return err
	}
	return c.store.each("SELECT first, bits FROM touched WHERE run = ?", []any{c.run}, func(rows *sql.Rows) error {
		var first int
		var bits []byte
		err := rows.Scan(&first, &bits)
		if i, found := slices.BinarySearchFunc(spans, first, func(s trace.Span, first int) int { return cmp.Compare(s.First, first) }); found {
			spans[i].Touched = bits
		}
		return err
	})
}

func (c *storedChunks) parseCounts(span *trace.Span, counts []byte) error {
	if json.Unmarshal(counts, &span.Counts) != nil || len(span.Counts) != c.reasons || span.Steps < 1 {
		return c.damage(*span, trace.Msg("its counts are malformed").Err())
	}
	return nil
}

func (c *storedChunks) damage(span trace.Span, cause error) error {
	err := &trace.DamageError{First: span.First, Last: span.Last(), Cause: cause}
	return trace.Msgf("run %d: %s", c.run, err.Text()).Err(err)
}

// stillStored tells a run that was deleted since it was opened from one that is damaged.
func (c *storedChunks) stillStored() error {
	err := c.store.mustHave(c.run)
	if _, missing := errors.AsType[*NotFoundError](err); missing {
		return deleted(c.run)
	}
	return err
}
