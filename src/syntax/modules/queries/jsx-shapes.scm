; A tag in lower case is HTML, whatever the file defines.
(jsx_opening_element name: (identifier) @label (#match? @label "^[a-z]"))
(jsx_self_closing_element name: (identifier) @label (#match? @label "^[a-z]"))
(jsx_closing_element name: (_) @guards)
(jsx_namespace_name (_) @label)
