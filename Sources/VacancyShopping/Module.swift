// The module's first source file replaces this one.
