(class_declaration (class_heritage (_) @base))
(class (class_heritage (_) @base))
(field_definition) @binds.this
(field_definition "static") @static
(field_definition (decorator) value: (_) @wrapped)
(method_definition (decorator)) @wrapped
(method_definition "static get") @wrapped
