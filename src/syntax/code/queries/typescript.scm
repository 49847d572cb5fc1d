(import_statement "type") @import @is.typeOnly
(export_statement "type" source: (string)) @import @is.typeOnly
(import_specifier "type") @binding @is.typeOnly

(abstract_class_declaration name: (type_identifier) @its.name) @class
(interface_declaration name: (type_identifier) @its.name) @class @is.typeOnly
(type_alias_declaration name: (type_identifier) @its.name) @class @is.typeOnly
(enum_declaration name: (identifier) @its.name) @class
(public_field_definition name: (_) @its.name "?"? @is.optional type: (type_annotation)? @its.type value: (_)? @its.value) @field
(property_signature name: (_) @its.name "?"? @is.optional type: (type_annotation)? @its.type) @field

(method_signature name: (_) @its.name return_type: (type_annotation)? @its.type) @function
(abstract_method_signature name: (_) @its.name return_type: (type_annotation)? @its.type) @function
(function_signature name: (identifier) @its.name) @function
[(function_type) (constructor_type) (call_signature) (construct_signature)] @function @is.typeOnly
(function_declaration return_type: (type_annotation) @its.type) @function
(function_expression return_type: (type_annotation) @its.type) @function
(method_definition return_type: (type_annotation) @its.type) @function
(arrow_function return_type: (type_annotation) @its.type) @function
(required_parameter pattern: (_) @its.target type: (type_annotation)? @its.type value: (_)? @its.value) @parameter
(required_parameter pattern: (rest_pattern)) @parameter @is.rest
(required_parameter [(accessibility_modifier) "readonly"]) @parameter @is.field
(optional_parameter pattern: (_) @its.target type: (type_annotation)? @its.type) @parameter @is.optional
(variable_declarator type: (type_annotation) @its.type) @variable
(type_annotation (_) @its.value) @through
