(public_field_definition name: (_) @name value: [(arrow_function) (function_expression)]) @function

(abstract_class_declaration name: (_) @name) @container
(internal_module name: (_) @name) @container

(public_field_definition name: (_) @name) @value
(interface_declaration name: (_) @name) @value
(type_alias_declaration name: (_) @name) @value
(enum_declaration name: (_) @name) @value
