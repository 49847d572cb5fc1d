; The captures are explained in ../declarations.ts.
(function_definition body: (_) @scope.body) @scope
[(lambda) (list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope
(class_definition body: (_) @scope.class)

(function_definition name: (_) @name) @value
(class_definition name: (_) @name) @value
(assignment left: (identifier) @name type: (_)? @type right: (_)? @value)
(augmented_assignment left: (identifier) @name)
(for_statement left: (identifier) @name)
(for_in_clause left: (identifier) @name)
(pattern_list (identifier) @name)
(tuple_pattern (identifier) @name)
(list_pattern (identifier) @name)
(list_splat_pattern (identifier) @name)
(dictionary_splat_pattern (identifier) @name)
(as_pattern_target [(identifier) @name (_ (identifier) @name)])
(except_clause "," . (identifier) @name)
(as_pattern (case_pattern) (identifier) @name)
(splat_pattern (identifier) @name)
(case_pattern (dotted_name . (identifier) @name .))
(keyword_pattern (dotted_name . (identifier) @name .))
(type_alias_statement left: (type [(identifier) @name (generic_type (identifier) @name)]))
(function_definition type_parameters: (_ (type [(identifier) @reassigned (_ . (type (identifier) @reassigned))])))
(class_definition type_parameters: (_ (type [(identifier) @reassigned (_ . (type (identifier) @reassigned))])))

(parameters (identifier) @name)
(lambda_parameters (identifier) @name)
(typed_parameter (identifier) @name type: (_) @type)
(default_parameter name: (identifier) @name)
(typed_default_parameter name: (identifier) @name type: (_) @type)
(parameters . (identifier) @name @receiver (#any-of? @receiver "self" "cls"))

(global_statement (identifier) @reassigned)
(nonlocal_statement (identifier) @reassigned)
(named_expression name: (_) @reassigned)
(delete_statement [(identifier) @reassigned (_ (identifier) @reassigned)])

(assignment left: (attribute object: (_) @owner attribute: (_) @assigned) type: (_)? @type right: (_)? @value)
(pattern_list (attribute attribute: (_) @assigned))
(tuple_pattern (attribute attribute: (_) @assigned))
(as_pattern_target (attribute attribute: (_) @assigned))
(for_statement left: (attribute attribute: (_) @assigned))

(import_statement name: (dotted_name . (identifier) @name @package) @source)
(import_statement name: (aliased_import name: (_) @source alias: (_) @name))
(import_from_statement module_name: (_) @source name: [
  (dotted_name) @key @name
  (aliased_import name: (_) @key alias: (_) @name)
])
(import_from_statement module_name: (_) @source (wildcard_import) @open)

(module (function_definition name: (_) @open (#eq? @open "__getattr__")))
((identifier) @open (#any-of? @open "__path__" "__builtins__" "global_enum"))
(call function: (identifier) @open (#any-of? @open "globals" "exec"))
(exec_statement) @open
(subscript value: (attribute) @open (#eq? @open "sys.modules"))
(attribute object: (attribute) @open (#eq? @open "sys.modules"))
((call function: (identifier) @_names arguments: (_) @_none) @open (#any-of? @_names "locals" "vars") (#eq? @_none "()"))
((identifier) @open.classes (#any-of? @open.classes "setattr" "__setattr__" "__dict__"))
(function_definition name: (_) @open.members (#any-of? @open.members "__getattr__" "__getattribute__")) @definition
