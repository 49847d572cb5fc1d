; Also reads C. The name lies deeper when the function returns a pointer or a reference.
(function_definition declarator: [
  (function_declarator declarator: (_) @name)
  (pointer_declarator declarator: (function_declarator declarator: (_) @name))
  (pointer_declarator declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @name)))
  (reference_declarator (function_declarator declarator: (_) @name))
]) @function

(class_specifier name: (_) @name body: (_)) @container
(struct_specifier name: (_) @name body: (_)) @container
(namespace_definition name: (_) @name) @container

(preproc_def name: (_) @name) @value
(preproc_function_def name: (_) @name) @value
