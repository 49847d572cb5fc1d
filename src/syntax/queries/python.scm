(function_definition name: (_) @name) @function

(class_definition name: (_) @name) @container

(module (expression_statement (assignment left: (identifier) @name) @value))
(class_definition body: (block (expression_statement (assignment left: (identifier) @name) @value)))

[(import_statement) (import_from_statement)] @import
