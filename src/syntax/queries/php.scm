(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @function

(class_declaration name: (_) @name) @container
(trait_declaration name: (_) @name) @container
(interface_declaration name: (_) @name) @container
(enum_declaration name: (_) @name) @container

(const_element (name) @name) @value

(namespace_use_declaration) @import
