; The captures are explained in ../shapes.ts.
(identifier) @name
((call function: (identifier) @_name arguments: (_) @_none) @super (#eq? @_name "super") (#eq? @_none "()"))
[(string) (integer) (float) (true) (false)] @literal
(attribute object: (_) @object @consumed attribute: (_) @property)
(parenthesized_expression . (_) @inner .)
(type . (_) @inner .)
(call function: (_) @callee @constructed @consumed arguments: (_) @arguments)
(generator_expression) @argument
(keyword_argument name: (_) @keyword @label)
[(list_splat) (dictionary_splat)] @spread

(function_definition parameters: (_) @parameters body: (_) @body) @binds.this
(decorated_definition (decorator (_) @_name) definition: (_) @wrapped
  (#not-match? @_name "^(\\w+\\.)*(staticmethod|classmethod|abstractmethod|override|final|dataclass|lru_cache|cache|(async)?contextmanager)(\\(|$)"))
(decorated_definition (decorator (_) @_name) definition: (_) @static (#any-of? @_name "staticmethod" "classmethod"))
(decorated_definition (decorator (_) @_name) definition: (_) @unbound (#eq? @_name "staticmethod"))
(decorated_definition definition: (class_definition) @generated)

(typed_parameter . (_) @pattern type: (_) @type)
(default_parameter name: (_) @pattern) @optional
(typed_default_parameter name: (_) @pattern type: (_) @type) @optional
(list_splat_pattern) @rest
(dictionary_splat_pattern) @rest.keywords
(keyword_separator) @keywords.follow
(positional_separator) @positions.end

(class_definition name: (_) @title body: (_) @members)
(class_definition superclasses: (argument_list (expression) @base)
  (#not-match? @base "^(\\w+\\.)?(object$|ABC$|Generic\\[)"))
((class_definition superclasses: (argument_list [(keyword_argument) (list_splat) (dictionary_splat)] @_option)) @wrapped
  (#not-match? @_option "^metaclass=(abc\\.)?ABCMeta$"))
((class_definition body: (block (function_definition name: (_) @_name))) @generated (#eq? @_name "__new__"))

(dotted_name (_) @label)
(aliased_import (_) @label)
(keyword_pattern (identifier) @label)
(assignment left: (_) @label @inspected)

(subscript value: (_) @consumed)
(pattern_list (_) @inspected)
(not_operator (_) @tested)
(comparison_operator (_) @tested)
(boolean_operator left: (_) @tested right: (_) @tested @branch)
(if_statement condition: (_) @tested consequence: (_) @branch)
(while_statement condition: (_) @tested body: (_) @branch)
[(elif_clause) (else_clause) (try_statement) (match_statement) (conditional_expression) (lambda)] @branch
(call function: (_) @_test arguments: (argument_list (_) @inspected.argument)
  (#any-of? @_test "isinstance" "hasattr" "getattr" "callable" "type"))

; Annotations need not be evaluated.
(type) @guards
[(try_statement) (if_statement)] @guards.imports
(try_statement body: (_) @guards (except_clause) @_handler
  (#match? @_handler "^except[^:]*\\b(Type|Attribute|Name|Import)Error|^except[^:]*:\\s*pass\\b"))
(with_statement (with_clause) @_context body: (_) @guards (#match? @_context "[rR]aises|suppress|patch|mock"))
(call function: (_) @_test arguments: (_) @guards (#match? @_test "[rR]aises\\w*$"))
(decorated_definition (decorator) @_mark definition: (_) @guards (#match? @_mark "\\b(skip(if|If|Unless)?\\b|xfail|expectedFailure|raises)"))
(if_statement condition: (_) @_test (#match? @_test "hasattr|version|PY[23]|TYPE_CHECKING|^False$")) @guards
