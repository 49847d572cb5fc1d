(formal_parameters (identifier) @name)
(field_definition property: (_) @member value: (_)? @value)
