(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function
(destructor_declaration name: (_) @name) @function
(local_function_statement name: (_) @name) @function
(property_declaration name: (_) @name) @function
[(operator_declaration) (indexer_declaration)] @function

(class_declaration name: (_) @name) @container
(struct_declaration name: (_) @name) @container
(interface_declaration name: (_) @name) @container
(record_declaration name: (_) @name) @container

(field_declaration (variable_declaration (variable_declarator name: (_) @name))) @value
(enum_declaration name: (_) @name) @value
