(comment) @comment

(import_statement name: (dotted_name) @import @its.source)
(import_statement name: (aliased_import name: (_) @its.source alias: (_) @its.alias) @import)
(import_from_statement module_name: (_) @its.source) @import
(import_from_statement name: (dotted_name) @binding @its.name)
(import_from_statement name: (aliased_import name: (_) @its.name alias: (_) @its.alias) @binding)
(import_from_statement (wildcard_import)) @import @is.star

(class_definition name: (_) @its.name) @class
(class_definition superclasses: (argument_list (_) @its.base)) @class
(function_definition "async"? @is.async name: (_) @its.name return_type: (_)? @its.type body: (_) @its.body) @function
(decorated_definition (decorator) @its.decorator definition: (function_definition) @function)
(lambda body: (_) @its.body) @function @is.expression
(parameters (identifier) @parameter @its.target)
(lambda_parameters (identifier) @parameter @its.target)
(typed_parameter . (_) @its.target type: (_) @its.type) @parameter
(typed_parameter [(list_splat_pattern) (dictionary_splat_pattern)]) @parameter @is.rest
(parameters [(list_splat_pattern) (dictionary_splat_pattern)] @parameter @its.target @is.rest)
(default_parameter name: (_) @its.target value: (_) @its.value) @parameter
(typed_default_parameter name: (_) @its.target type: (_) @its.type value: (_) @its.value) @parameter

(assignment left: [(identifier) (pattern_list) (tuple_pattern)]) @variable
(assignment left: (_) @its.target type: (_)? @its.type right: (_)? @its.value) @assign
(named_expression name: (_) @its.target value: (_) @its.value) @variable @is.expression
(with_item value: (as_pattern . (_) @its.value alias: (_) @its.target) @variable)
(with_item) @managed

(block) @block
(block (_) @its.item) @block
(expression_statement . (_) @its.value .) @statement
(if_statement condition: (_) @its.condition consequence: (_) @its.then) @if
(if_statement alternative: (_) @its.else) @if
(elif_clause condition: (_) @its.condition consequence: (_) @its.then) @if
(else_clause body: (_) @its.value) @through
(conditional_expression . (_) @its.then . (_) @its.condition . (_) @its.else) @if @is.expression
(assert_statement . (_) @its.condition) @statement
(case_clause) @case
(for_statement left: (_) @its.target right: (_) @its.collection body: (_) @its.body) @loop
(while_statement condition: (_) @its.condition body: (_) @its.body) @loop
[
  (list_comprehension body: (_) @its.body (for_in_clause left: (_) @its.target right: (_) @its.collection))
  (set_comprehension body: (_) @its.body (for_in_clause left: (_) @its.target right: (_) @its.collection))
  (dictionary_comprehension body: (_) @its.body (for_in_clause left: (_) @its.target right: (_) @its.collection))
  (generator_expression body: (_) @its.body (for_in_clause left: (_) @its.target right: (_) @its.collection))
] @loop @is.expression
(if_clause (_) @its.condition) @statement
(try_statement body: (_) @its.body) @try
(try_statement (except_clause) @its.handler) @try
(try_statement (finally_clause) @its.finally) @try
(except_clause (block) @its.body) @catch
(except_clause . (expression) @its.type) @catch
(except_clause (as_pattern alias: (_) @its.target)) @catch
(return_statement (_)? @its.value) @return
(raise_statement) @throw
(raise_statement . (_) @its.value) @throw
(break_statement) @break
(continue_statement) @continue

(augmented_assignment left: (_) @its.target right: (_) @its.value) @assign
(delete_statement (_) @its.target) @assign
(call function: (_) @its.callee) @call
(call arguments: (argument_list (_) @its.argument)) @call
(call arguments: (generator_expression) @its.argument) @call
(keyword_argument name: (_) @its.name value: (_) @its.value) @pair
(pair key: (_) @its.name value: (_) @its.value) @pair
[(list_splat) (dictionary_splat)] @spread
(attribute object: (_) @its.object attribute: (_) @its.name) @member
(subscript value: (_) @its.object subscript: (_) @its.key) @index
(await (_) @its.value) @await
(binary_operator left: (_) @its.left right: (_) @its.right) @binary
(boolean_operator left: (_) @its.left right: (_) @its.right) @binary
(comparison_operator . (_) @its.left . (_) @its.right .) @binary
(not_operator argument: (_) @its.value) @not
(parenthesized_expression (_) @its.value) @through

(attribute attribute: (identifier) @word)
(keyword_argument name: (identifier) @word)
((identifier) @self (#any-of? @self "self" "cls"))
(identifier) @name
(none) @null
[(true) (false)] @boolean
[(integer) (float)] @number
[(string) (concatenated_string)] @string
(string (interpolation expression: (_) @its.part)) @string @is.template
(concatenated_string (string (interpolation expression: (_) @its.part))) @string @is.template
[(list) (tuple) (expression_list)] @list
[(dictionary) (set)] @map
