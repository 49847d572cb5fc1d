(formal_parameters (identifier) @parameter @its.target)
(formal_parameters [(object_pattern) (array_pattern)] @parameter @its.target)
(formal_parameters (assignment_pattern left: (_) @its.target right: (_) @its.value) @parameter)
(formal_parameters (rest_pattern (_) @its.target) @parameter @is.rest)
(field_definition property: (_) @its.name value: (_)? @its.value) @field
