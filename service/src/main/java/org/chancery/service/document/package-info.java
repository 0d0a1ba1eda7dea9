/** The register of documents and their security objects, and the signing of a single one by its hashes. */
@NullMarked
package org.chancery.service.document;

import org.jspecify.annotations.NullMarked;
