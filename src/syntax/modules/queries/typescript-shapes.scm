(type_identifier) @name @type.name
(nested_type_identifier module: (_) @object name: (_) @property)
(non_null_expression (_) @inner)
(type_annotation (_) @inner)
(generic_type name: (_) @inner)

(required_parameter pattern: (_) @pattern type: (_)? @type)
(required_parameter value: (_)) @optional
(optional_parameter pattern: (_) @pattern type: (_)? @type) @optional
(required_parameter pattern: (this)) @unpassed
((required_parameter type: (_) @_type) @optional (#match? @_type "[:|]\\s*void\\s*($|\\|)"))

(abstract_class_declaration name: (_) @title body: (_) @members)
(class_declaration (class_heritage (extends_clause value: (_) @base)))
(abstract_class_declaration (class_heritage (extends_clause value: (_) @base)))
(class (class_heritage (extends_clause value: (_) @base)))
(abstract_class_declaration (decorator)) @wrapped
(class_body (decorator) . (method_definition) @wrapped)
(public_field_definition) @binds.this
(public_field_definition "static") @static
(public_field_definition (decorator) value: (_) @wrapped)

(index_signature name: (_) @label)
(nested_identifier (_) @label)
