package recorder

import (
	"database/sql"
	"encoding/json"
	"hash/crc32"
	"time"

	"example.com/glassbox/recorder/trace"
)

// Every read is one short statement, so that a paused replay never holds up a recorder.

var errChecksum = trace.Msg("its checksum is wrong").Err()

// NotFoundError says that a store has no such run.
type NotFoundError struct {
	Run int // 0 if the last run was asked for, and there are none
}

// Text returns the message in every language.
func (e *NotFoundError) Text() trace.Text {
	if e.Run == 0 {
		return trace.Msg("there are no recordings yet")
	}
	return trace.Msgf("there is no run %d", e.Run)
}

func (e *NotFoundError) Error() string { return e.Text().EN }

// Listing is a stored run in brief.
type Listing struct {
	trace.Summary
	Created time.Time `json:"created"`
}

// List returns every run, the oldest first. A run whose summary is damaged is
// listed as unfinished, with a remark that says so.
func (s *Store) List() ([]Listing, error) { return s.list("ORDER BY id") }

// Newest is like [Store.List], for a page of at most limit runs. It puts the
// newest first, and passes over skip of them.
func (s *Store) Newest(skip, limit int) ([]Listing, error) {
	return s.list("ORDER BY id DESC LIMIT ? OFFSET ?", limit, skip)
}

// Count returns the number of runs.
func (s *Store) Count() (count int, err error) {
	// A run has one header, and headers have a small index to count in place of their rows.
	err = s.each("SELECT count(*) FROM headers", nil, func(rows *sql.Rows) error { return rows.Scan(&count) })
	return count, err
}

func (s *Store) list(order string, args ...any) ([]Listing, error) {
	var listings []Listing
	err := s.each("SELECT id, created, summary FROM runs "+order, args, func(rows *sql.Rows) error {
		var id int
		var created, figures string
		if err := rows.Scan(&id, &created, &figures); err != nil {
			return err
		}
		summary, err := parseSummary(id, figures)
		if err != nil {
			summary = trace.Summary{Run: id, Ending: trace.Ending{Outcome: trace.Unfinished, Remark: trace.ErrorText(err)}}
		}
		when, _ := time.Parse(time.RFC3339, created) // a damaged date is no reason to hide a run
		listings = append(listings, Listing{summary, when})
		return nil
	})
	return listings, err
}

// Last returns the number of the newest run.
func (s *Store) Last() (id int, err error) {
	err = s.one(0, "SELECT id FROM runs ORDER BY id DESC LIMIT 1", nil, &id)
	return id, err
}

// Run opens a run for playing. Its chunks are read as they are needed, so it
// lasts only as long as the store is open.
func (s *Store) Run(id int) (*trace.Run, error) {
	summary, err := s.summary(id)
	if err != nil {
		return nil, err
	}
	header, err := s.header(id)
	if err != nil {
		return nil, err
	}
	err = s.each("SELECT step, markdown FROM notes WHERE run = ?", []any{id}, func(rows *sql.Rows) error {
		var step int
		var markdown string
		err := rows.Scan(&step, &markdown)
		if header.Notes == nil {
			header.Notes = map[int]string{}
		}
		header.Notes[step] = markdown
		return err
	})
	if err != nil {
		return nil, err
	}
	return &trace.Run{Header: header, Summary: summary, Chunks: &storedChunks{s, id, summary.Steps, len(header.Messages.Reasons)}}, nil
}

func (s *Store) mustHave(id int) error {
	return s.one(id, "SELECT id FROM runs WHERE id = ?", []any{id}, &id)
}

func (s *Store) summary(id int) (trace.Summary, error) {
	var figures string
	if err := s.one(id, "SELECT summary FROM runs WHERE id = ?", []any{id}, &figures); err != nil {
		return trace.Summary{}, err
	}
	summary, err := parseSummary(id, figures)
	return summary, s.wrap(err)
}

func parseSummary(id int, figures string) (summary trace.Summary, err error) {
	if err := json.Unmarshal([]byte(figures), &summary); err != nil || summary.Steps < 0 {
		return summary, trace.Msgf("the summary of run %d is damaged", id).Err()
	}
	summary.Run = id
	return summary, nil
}

func (s *Store) header(id int) (*trace.Header, error) {
	var content []byte
	var checksum uint32
	var view, messages document
	err := s.one(id, `SELECT header, checksum, v.digest, v.content, m.digest, m.content
		FROM headers JOIN documents v ON v.id = view JOIN documents m ON m.id = messages WHERE run = ?`,
		[]any{id}, &content, &checksum, &view.digest, &view.content, &messages.digest, &messages.content)
	if err != nil {
		return nil, err
	}
	header, err := s.parseHeader(content, checksum, view, messages)
	if err != nil {
		return nil, s.wrap(trace.Msgf("the header of run %d is damaged: %s", id, trace.ErrorText(err)).Err(err))
	}
	return header, nil
}

func (s *Store) parseHeader(content []byte, checksum uint32, view, messages document) (h *trace.Header, err error) {
	if crc32.ChecksumIEEE(content) != checksum {
		return nil, errChecksum
	}
	h = &trace.Header{}
	if err := json.Unmarshal(content, h); err != nil {
		return nil, err
	}
	if h.View, err = parseDocument[trace.View](&s.views, view); err != nil {
		return nil, err
	}
	if h.Messages, err = parseDocument[trace.Messages](&s.messages, messages); err != nil {
		return nil, err
	}
	_, err = trace.NewBook(h)
	return h, err
}

// one scans the row that a query about a run gives. With none, the run is not found.
func (s *Store) one(id int, query string, args []any, into ...any) error {
	found := false
	err := s.each(query, args, func(rows *sql.Rows) error {
		found = true
		return rows.Scan(into...)
	})
	if err == nil && !found {
		return &NotFoundError{id}
	}
	return err
}

func (s *Store) each(query string, args []any, scan func(*sql.Rows) error) error {
	db, err := s.existing()
	if db == nil {
		return err
	}
	// A statement meets a lock before its first row, so no row is scanned twice.
	return s.wrap(s.locks.retry(func() error {
		rows, err := db.Query(query, args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			if err := scan(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	}))
}
