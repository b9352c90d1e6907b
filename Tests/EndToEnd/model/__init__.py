"""docs/rules.md written out a second time, slowly and literally, in exact fractions. It shares no code with Sources."""
