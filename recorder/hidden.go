package recorder

import "database/sql"

// SetHidden notes that a run is to be kept from pupils, or no longer is.
func (s *Store) SetHidden(id int, hidden bool) error {
	if err := s.mustHave(id); err != nil {
		return err
	}
	statement := "DELETE FROM hidden WHERE run = ?"
	if hidden {
		statement = "INSERT OR IGNORE INTO hidden (run) VALUES (?)"
	}
	return s.exec(statement, id)
}

// Hidden returns the runs that are to be kept from pupils, in ascending order.
func (s *Store) Hidden() (ids []int, err error) {
	if has, err := s.hasTable("hidden"); !has {
		return nil, err
	}
	err = s.each("SELECT run FROM hidden ORDER BY run", nil, func(rows *sql.Rows) error {
		var id int
		err := rows.Scan(&id)
		ids = append(ids, id)
		return err
	})
	return ids, err
}
