-- The pictures that admins upload. They are never changed or removed, since caches, sent mail and
-- undone settings go on naming them. A picture may come before its property, whose file names it.
CREATE TABLE images (
  property text COLLATE "C" NOT NULL,
  -- A hash of the content, and the ending of its kind.
  name text COLLATE "C" NOT NULL,
  content bytea NOT NULL,
  added_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (property, name)
);

-- All three kinds are compressed already.
ALTER TABLE images ALTER content SET STORAGE EXTERNAL;
